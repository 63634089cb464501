<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>plan/chance-row.ui</file>
    <file>plan/forecast-dialog.ui</file>
    <file>plan/new-battle-dialog.ui</file>
    <file>plan/prospects-panel.ui</file>
    <file>plan/side-group.ui</file>
    <file>plan/unit-choice.ui</file>
    <file>plan/style.css</file>
  </gresource>
</gresources>
