Feature: Translation

  Scenario: A new campaign is whole in French, German and Spanish
    Given a campaign made by "rushlight new ."
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    And it says that "de es fr" are whole
    When I run "rushlight talk neighbour --language fr" and answer "1"
    Then it exits with 0 and says "pomme"
    When I run "rushlight talk neighbour --language it"
    Then it exits with 2 and says "there is no translation data/locale/it.po"
    When I run "executor --language it"
    Then it exits with 2 and says "there is no translation data/locale/it.po"

  Scenario: The language is the system's until the player picks one, and changes in mid-conversation
    Given a campaign made by "rushlight new ."
    When the game is started on a system whose language is "es_MX"
    And I send {"action": "converse", "npc": "neighbour"}
    Then the screen comes to show "manzana"
    When I press "O"
    And I click on "language"
    And I press "Escape"
    Then the state's language is "fr"
    And the screen comes to show "pomme"
    When I press "F5"
    And the game is started on a system whose language is "es_MX"
    Then the state's language is "fr"
    When the game is started with "--language de --load Quicksave"
    Then the screen comes to show "Apfel"

  Scenario: Text on a scene's node is listed, and a saved translation shows at once
    Given a campaign made by "rushlight new ."
    And the NPC node of the scene says "Typed on the node."
    When I move "data/dialogue/neighbour.yarn" to "neighbour.yarn"
    And I run "rushlight translate pl"
    And the game is started with "--language pl"
    And I send {"action": "converse", "npc": "neighbour"}
    And I translate "Typed on the node." as "Zażółć." in "data/locale/pl.po"
    Then the screen comes to show "Hazel: Zażółć."
    When I change "Zażółć." to "{x}" in "data/locale/pl.po"
    Then the screen comes to show "the source has no variable `{x}`"
    And the screen comes to show "Hazel: Typed on the node."
    When I run "rushlight check"
    Then it exits with 1 and says "data/locale/pl.po"

  Scenario: A translation needs a font that has its characters
    Given the file "data/locale/ja.po" holds
      """
      msgctxt "game:close"
      msgid "Close"
      msgstr "閉じる"
      """
    When I run "rushlight check"
    Then it exits with 1 and says "no font has `じ` (U+3058)"

  Scenario: Every screen is whole in the pseudo-language
    Given the game is running with "--title --language pseudo --size 1024x600"
    Then no screen has text that is cut off, or untranslated

  Scenario: All that the screens show is in the file that translators are given
    When I run "rushlight translate it"
    Given every entry of "data/locale/it.po" is filled in with the pseudo-language
    And the game is running with "--title --language it"
    Then no screen has text that is cut off, or untranslated
