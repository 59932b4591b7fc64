Feature: Travelling through the world

  Scenario: A door opens to its key, and the journey is saved
    Given the game is running with "--region forest --at 2290,1010"
    Then the state's world/offer is "forest-catacombs"
    And the state's sounds is ["assets/sounds/birds.ogg", "assets/sounds/theme-wild.ogg"]
    When I press "E"
    Then the state's announcement is "An iron gate, locked. Father Anselm has the key."
    When I type "give crypt-key" in the console
    And I press "E"
    Then the state's region is "catacombs"
    And the state's world/modes is ["dungeon"]
    And the state's world/offer is null
    And the state's saves is ["Autosave"]
    And the events include {"connection_unlocked": "forest-catacombs"}

  Scenario: Winning the race opens the crossing to fast travel
    Given the game is running with "--start ferry --at 760,1290"
    When I click on "travel"
    And 30 seconds pass
    Then the events include {"mode_ended": {"mode": "race", "won": false}}
    And the state's region is "village"
    When I click on "travel"
    And I steer past the rocks with the mouse
    Then the state's region is "marsh"
    When I press "M"
    And I click on "region-homestead"
    And I click on "fast-travel"
    Then the state's region is "homestead"

  Scenario: A generated world passes the check and can be walked end to end
    Given a campaign made by "rushlight generate . --regions 5 --seed 3"
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When the game is started again
    Then the party can walk to 5 regions

  Scenario: The command line finds routes
    When I run "rushlight route homestead shrine --json"
    Then it exits with 0 and says '["homestead","village","forest","shrine"]'
    When I run "rushlight route village keep"
    Then it exits with 1 and says "`forest-keep` is locked: The drawbridge is up."
    When I run "rushlight route village keep --ignore-locks"
    Then it exits with 0 and says "village > forest > keep"
    When I run "rushlight graph world"
    Then it exits with 0 and says "Highmarl Keep"
