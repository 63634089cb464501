<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>creatures/area-row.ui</file>
    <file>creatures/attack-row.ui</file>
    <file>creatures/bestiary-dialog.ui</file>
    <file>creatures/creature-editor.ui</file>
    <file>creatures/creature-list.ui</file>
    <file>creatures/creature-row.ui</file>
    <file>creatures/creature-view.ui</file>
    <file>creatures/edit-list.ui</file>
    <file>creatures/import-dialog.ui</file>
    <file>creatures/roster-dialog.ui</file>
    <file>creatures/routine-row.ui</file>
    <file>creatures/stand-in-row.ui</file>
    <file>creatures/style.css</file>
  </gresource>
</gresources>
