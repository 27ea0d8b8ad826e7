<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must be a reversed domain name. The project has none, so this one is under the reserved .example. -->
  <id>example.vivalab.vivalab</id>
  <name>Vivalab</name>
  <summary>Practise machine-learning interview answers</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Answer a question against the clock, tick the points that you made, then run the experiment behind each claim of
      the model answer. A daily plan aims at your recall on the day of the interview.
    </p>
    <p>
      The bundled cards go from probability and classical models to transformers, training, inference and retrieval.
      They are model-written, and their simulated claims are machine-checked. You can write or import your own.
    </p>
    <p>Vivalab needs no account, and goes online only if you ask it to download a model.</p>
  </description>
  <launchable type="desktop-id">vivalab.desktop</launchable>
  <provides>
    <binary>vivalab</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
