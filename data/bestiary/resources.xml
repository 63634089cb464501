<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster/bestiary">
    <file>srd.json</file>
  </gresource>
</gresources>
