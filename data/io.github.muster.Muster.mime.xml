<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster+json">
    <comment>Muster army or battle</comment>
    <comment xml:lang="de">Muster-Armee oder -Schlacht</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.muster.Muster"/>
    <glob pattern="*.muster"/>
  </mime-type>
</mime-info>
