<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster/examples">
    <file>barrow-field.muster</file>
    <file>ford-of-harrow.muster</file>
    <file>harrow-muster.muster</file>
    <file>red-fang-horde.muster</file>
    <file>sample-units.muster</file>
    <file>shield-wall.muster</file>
    <file>siege-of-greywall.muster</file>
  </gresource>
</gresources>
