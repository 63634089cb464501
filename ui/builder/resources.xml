<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/muster/Muster">
    <file preprocess="xml-stripblanks">builder/army-details.ui</file>
    <file preprocess="xml-stripblanks">builder/army-view.ui</file>
    <file preprocess="xml-stripblanks">builder/card-pane.ui</file>
    <file preprocess="xml-stripblanks">builder/creature-entry.ui</file>
    <file preprocess="xml-stripblanks">builder/embedded-group.ui</file>
    <file preprocess="xml-stripblanks">builder/figure-card.ui</file>
    <file preprocess="xml-stripblanks">builder/figure-view.ui</file>
    <file preprocess="xml-stripblanks">builder/group-card.ui</file>
    <file preprocess="xml-stripblanks">builder/hero-form.ui</file>
    <file preprocess="xml-stripblanks">builder/member-list.ui</file>
    <file preprocess="xml-stripblanks">builder/member-page.ui</file>
    <file preprocess="xml-stripblanks">builder/member-row.ui</file>
    <file preprocess="xml-stripblanks">builder/morale-group.ui</file>
    <file preprocess="xml-stripblanks">builder/rule-tables-dialog.ui</file>
    <file preprocess="xml-stripblanks">builder/totals-bar.ui</file>
    <file preprocess="xml-stripblanks">builder/unit-form.ui</file>
    <file>builder/style.css</file>
  </gresource>
</gresources>
