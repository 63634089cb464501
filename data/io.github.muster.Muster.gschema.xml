<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="muster">
  <!-- The nicks are those of AdwColorScheme. -->
  <enum id="io.github.muster.Muster.ColorScheme">
    <value nick="default" value="0"/>
    <value nick="force-light" value="1"/>
    <value nick="force-dark" value="2"/>
  </enum>
  <schema id="io.github.muster.Muster" path="/io/github/muster/Muster/">
    <key name="color-scheme" enum="io.github.muster.Muster.ColorScheme">
      <default>'default'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="last-item" type="s">
      <default>'ford-of-harrow'</default>
      <summary>The army or battle to reopen</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="print-choices" type="a{si}">
      <default>{}</default>
      <summary>The last choices in the print preview</summary>
    </key>
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the library is shown</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1500, 900)</default>
      <summary>The window’s width and height</summary>
    </key>
  </schema>
</schemalist>
