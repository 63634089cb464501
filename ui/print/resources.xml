<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>print/piece-picker.ui</file>
    <file>print/print-dialog.ui</file>
    <file>print/print-form.ui</file>
    <file>print/style.css</file>
  </gresource>
</gresources>
