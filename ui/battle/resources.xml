<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file>battle/style.css</file>
    <file>battle/action-bar.ui</file>
    <file>battle/area-form.ui</file>
    <file>battle/battle-view.ui</file>
    <file>battle/dice-prompt.ui</file>
    <file>battle/field.ui</file>
    <file>battle/form.ui</file>
    <file>battle/log-panel.ui</file>
    <file>battle/modifiers.ui</file>
    <file>battle/odds-card.ui</file>
    <file>battle/player-window.ui</file>
    <file>battle/reinforce-form.ui</file>
    <file>battle/result-dialog.ui</file>
    <file>battle/ruling-form.ui</file>
    <file>battle/survivor-row.ui</file>
    <file>battle/table-dice-dialog.ui</file>
    <file>battle/turn-list.ui</file>
    <file>battle/turn-row.ui</file>
    <file>battle/unit-panel.ui</file>
  </gresource>
</gresources>
