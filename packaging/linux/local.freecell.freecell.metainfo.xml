<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.freecell.freecell</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>FreeCell</name>
  <summary>Play thirty games of solitaire</summary>
  <developer_name>The FreeCell contributors</developer_name>
  <description>
    <p>
      Play FreeCell with Microsoft's numbered deals, or choose Klondike, Spider, Pyramid, TriPeaks or
      one of 25 more games. Every move is saved, and you can undo as far as you like.
    </p>
    <ul>
      <li>A solver gives hints, and takes you back to the move that lost a game</li>
      <li>Short lessons teach the five best-known games</li>
      <li>Every day has five new deals and a puzzle</li>
      <li>Up to four people can race on one screen</li>
      <li>You can use the card decks of KPatience, Aisleriot and PySolFC</li>
    </ul>
    <p>The game has no ads or accounts, and it makes no network calls.</p>
  </description>
  <launchable type="desktop-id">freecell.desktop</launchable>
  <provides>
    <binary>freecell</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
