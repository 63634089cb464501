<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>dice/dice-panel.ui</file>
    <file>dice/odds-chart.ui</file>
    <file>dice/style.css</file>
  </gresource>
</gresources>
