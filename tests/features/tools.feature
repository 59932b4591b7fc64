Feature: Authoring tools

  Scenario: A new campaign takes imported people, who can be talked to and clicked
    Given a campaign made by "rushlight new ."
    And the file "people.json" holds
      """
      [{"id": "npc-id-cook", "title": "Cook", "location": "kitchen-shop"}]
      """
    And the file "talk.json" holds
      """
      {"id": "dialogue-cook", "rootNode": "a", "nodes": {
        "a": {"speaker": "Cook", "text": "Soup {hot}?", "choices": [{"text": "Yes.", "nextNode": "b"}]},
        "b": {"text": "None left.", "choices": []}}}
      """
    When I run "rushlight import people.json talk.json"
    Then it exits with 0 and says "placeholder for the region `kitchen-shop`"
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When I run "rushlight talk npc-id-cook" and answer "7 1"
    Then it exits with 0 and says "Cook: None left."
    When the game is started with "--region kitchen-shop"
    And I click on "npc-id-cook"
    And 2 seconds pass
    Then "Cook" has just said "Soup {hot}?"

  Scenario: A rename covers data and scenes
    Given a campaign made by "rushlight new ."
    When I run "rushlight rename npc neighbour hazel"
    Then it exits with 0 and says "assets/scenes/start.rgs"
    And "data/npcs/hazel.ron" contains "// The file's name is her id."
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When I run "rushlight graph dialogue hazel"
    Then it exits with 0 and says "Is that an apple?"
    When I run "rushlight new ."
    Then it exits with 2 and says "exists already"

  Scenario: The built-in fonts have Latin, Greek and Cyrillic
    Given a campaign made by "rushlight new ."
    And "Morning" is changed to "Příliš žluťoučký, İğne, Tiếng, Καλημέρα, Доброе утро, Їжак" in "data/dialogue/neighbour.yarn"
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"

  Scenario: Characters that no font has are reported
    Given a campaign made by "rushlight new ."
    And "Morning" is changed to "おはよう, née" in "data/dialogue/neighbour.yarn"
    When I run "rushlight check"
    Then it exits with 0 and says "no font has `う` (U+3046)"
