<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>map/map-view.ui</file>
    <file>map/style.css</file>
  </gresource>
</gresources>
