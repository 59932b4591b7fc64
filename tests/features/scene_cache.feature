Feature: Scenes are read once

  Scenario: A repeated check says the same, and still notices every edit
    Then a second check says the same, and writes nothing in the campaign or the cache
    And it exits with 0 and says "0 errors, 0 warnings"
    When I change 'region: "village"' to 'region: "forest"' in "data/npcs/chandler.ron"
    And I run "rushlight check"
    Then it exits with 0 and says "`chandler` lives in `forest`, so will not appear in `village`"
    When I change 'Npc[Value<str:"chandler">' to 'Npc[Value<str:"chandlar">' in "assets/scenes/village.rgs"
    Then a second check says the same, and writes nothing in the campaign or the cache
    And it exits with 1 and says "unknown NPC `chandlar`"
    When I change 'Item[Value<str:"">' to 'Item[Value<str:"moonbeam">' in "assets/prefabs/chest.rgs"
    And I run "rushlight check"
    Then it exits with 1 and says "there is no item `moonbeam`"

  Scenario: An asset that goes, and comes back, is noticed
    When I run "rushlight check"
    And I move "assets/prefabs/well.rgs.meta" to "well.rgs.meta"
    And I run "rushlight check"
    Then it exits with 1 and says "the scene uses an asset that is missing"
    When I move "well.rgs.meta" to "assets/prefabs/well.rgs.meta"
    And I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"

  Scenario: A damaged cache is made again
    When I run "rushlight check"
    And every file of the cache is damaged
    Then a second check says the same, and writes nothing in the campaign or the cache
    And it exits with 0 and says "0 errors, 0 warnings"

  Scenario: A cache that cannot be written is done without
    Given a campaign made by "rushlight new ."
    And the cache cannot be written
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"

  Scenario: Nothing is lost on the way through the cache
    Then each layout comes back from the cache as the engine reads it
