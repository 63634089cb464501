<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>map/map-chooser.ui</file>
    <file>map/map-dialog.ui</file>
    <file>map/map-view.ui</file>
    <file>map/setup-bar.ui</file>
    <file>map/style.css</file>
  </gresource>
</gresources>
