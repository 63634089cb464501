<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>style.css</file>
    <file>window/spin-row.ui</file>
    <file>window/switch-row.ui</file>
  </gresource>
</gresources>
