<?xml version="1.0" encoding="UTF-8"?>
<!--
  appstreamcli validate may report two things, which only the project's owner can supply:
  metadata-license-missing: no licence has been chosen, for the game or for this file.
  url-homepage-missing: the project has no public address. Version 0.16 does not ask for one.
-->
<component type="desktop-application">
  <id>games.skip3.skip3</id>
  <name>Skip-3</name>
  <summary>Accordion solitaire, a bridge deal and FreeCell</summary>
  <description>
    <p>
      Skip-3 is the solitaire also known as Accordion: fold a row of cards into as few piles as you
      can. It has hints, an exact par for every deal, a review of each game and daily puzzles.
    </p>
    <p>FreeCell and a four-player bridge deal come too. Everything works by mouse and by keyboard.</p>
  </description>
  <launchable type="desktop-id">skip3.desktop</launchable>
  <icon type="stock">skip3</icon>
  <categories><category>Game</category><category>CardGame</category></categories>
  <provides><binary>skip3</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="$version" date="$day"/></releases>
</component>
