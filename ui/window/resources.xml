<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>style.css</file>
    <file>window/opaque.css</file>
    <file>window/about.ui</file>
    <file>window/damage-page.ui</file>
    <file>window/empty-page.ui</file>
    <file>window/help.ui</file>
    <file>window/preferences.ui</file>
    <file>window/recovery.ui</file>
    <file>window/shortcuts.ui</file>
    <file>window/sidebar.ui</file>
    <file>window/spin-row.ui</file>
    <file>window/switch-row.ui</file>
    <file>window/window.ui</file>
  </gresource>
  <gresource prefix="/io/github/muster/Muster/icons/scalable/apps">
    <file alias="io.github.muster.Muster.svg">../data/icons/io.github.muster.Muster.svg</file>
  </gresource>
  <!-- X11 wants the icon at this size with the first frame; an SVG would load librsvg for it. -->
  <gresource prefix="/io/github/muster/Muster/icons/48x48/apps">
    <file alias="io.github.muster.Muster.png">../data/icons/io.github.muster.Muster-48.png</file>
  </gresource>
  <gresource prefix="/io/github/muster/Muster/help">
    <file alias="01-library.md">../docs/guide/01-library.md</file>
    <file alias="02-armies.md">../docs/guide/02-armies.md</file>
    <file alias="03-creatures.md">../docs/guide/03-creatures.md</file>
    <file alias="04-planning.md">../docs/guide/04-planning.md</file>
    <file alias="05-map.md">../docs/guide/05-map.md</file>
    <file alias="06-battle.md">../docs/guide/06-battle.md</file>
    <file alias="07-printing.md">../docs/guide/07-printing.md</file>
    <file alias="rules.md">../docs/rules.md</file>
  </gresource>
</gresources>
