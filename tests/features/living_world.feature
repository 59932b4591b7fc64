Feature: A world that goes on, with guards, traps and fights

  Scenario: The village moves on while the party is away, and drinks at dusk
    Given the game is running
    Then 5 people are on routes
    When I note where "watchman" will be in 20 seconds
    And I type "teleport homestead" in the console
    And 20 seconds pass
    And I type "teleport village" in the console
    Then "watchman" is where I noted
    When I type "wait-until 20" in the console
    And I type "teleport inn" in the console
    Then "farmer" is called "Tansy Marl"

  Scenario: The keep is scouted and crossed unseen
    Given the game is running with "--region forest --at 2380,380"
    When I type "reputation highmarl 5" in the console
    And I click on "spy"
    And 5 seconds pass
    Then the state's spyglass/region is "keep"
    And the state's region is "forest"
    When I note where "gate-guard" is in the spyglass
    And I click on "lower"
    And I click on "travel"
    Then "gate-guard" is where I noted
    When I sneak by way of
      | 690  | 1220 |
      | 950  | 330  |
      | 1470 | 330  |
    Then no guard has been alerted

  Scenario: A guard who catches the party can be fought, and a fallen party loads a save
    Given "hit_points: 60" is changed to "hit_points: 999" in "data/npcs/yard-guard.ron"
    And the game is running with "--region keep --at 1520,800"
    When I press "F5"
    And 40 seconds pass
    Then the events include {"alerted": "yard-guard"}
    When I press "3"
    Then the state's fighting is true
    When 200 seconds pass
    Then the state's fallen is true
    When I click on "load-Quicksave"
    Then the state's fallen is false

  Scenario: A trap in the catacombs is found and disarmed
    Given "traps: 3" is changed to "traps: 20" in "data/npcs/sedge.ron"
    And the game is running with "--region catacombs --at 500,1100"
    When I click on "find-traps"
    Then the events include {"trap_found": "spikes"}
    When I click on "Spiked pit"
    And 3 seconds pass
    Then the events include {"trap_disarmed": "spikes"}

  Scenario: A fight in the catacombs is won, with a spell
    Given the game is running with "--region catacombs --at 1930,690"
    When I type "level 2" in the console
    And 0.3 seconds pass
    Then the state's fighting is true
    When I click on "spell-ember"
    And I click on the nearest enemy
    And I click on "ai-hero"
    And I click on "ai-osric"
    And I click on "ai-sedge"
    And 40 seconds pass
    Then the log says "Ember hits"
    And the events include "fight_ended"
    And the state's story/experience is 180
