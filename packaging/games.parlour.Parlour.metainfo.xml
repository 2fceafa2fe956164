<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Jigsaws from any picture, Patience and Spider solitaire</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>Parlour cuts any photo into a jigsaw of up to 20,000 pieces, and deals games of Patience and Spider that can always be won. Pairs, the memory game, is played with your own photos. Every move is saved.</p>
    <p>It plays by mouse, touch, keyboard or game pad, needs no GPU, and can run as a kiosk.</p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>touch</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
