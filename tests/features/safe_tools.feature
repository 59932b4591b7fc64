Feature: Tools that lose no work

  Scenario: Every kind of id in the demo can be renamed, and it can still be finished
    When I rename one id of every kind, choosing one that a scene names where there is one
    And I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When I run "rushlight prove --seconds 600"
    Then it exits with 0 and says "Proved"

  Scenario: An id that ends in a backslash survives in a scene, and so does a counter in a node's text
    Given a campaign made by "rushlight new ."
    And "Earn(10)" is changed to 'Add("eels", 2)' in "data/campaign.ron"
    And the NPC node of the scene says "{eels} eels, {{eels}}"
    When I run "rushlight rename counter eels fish"
    Then "assets/scenes/start.rgs" contains "{fish} eels, {{eels}}"
    When I rename the npc neighbour to hazel\
    And I run "rushlight check"
    Then it exits with 0 and says "0 errors"
    When I rename the npc hazel\ to hazel
    Then "assets/scenes/start.rgs" contains 'str:"hazel"'

  Scenario Outline: A merge conflict in a scene stops every command, at its line
    Given a campaign made by "rushlight new ."
    And line 5 of "<file>" is a conflict marker
    When I run "rushlight <command>"
    Then it exits with 1 and says "<file>:5:1"
    And it exits with 1 and says "merge conflict"
    And "<file>" contains "<<<<<<<"

    Examples:
      | file                    | command                    |
      | assets/scenes/start.rgs | check                      |
      | assets/scenes/start.rgs | export out                 |
      | assets/scenes/start.rgs | rename npc neighbour hazel |
      | assets/prefabs/oak.rgs  | check                      |

  Scenario: What would not play is a problem
    Given a campaign made by "rushlight new ."
    And ', scene:' is changed to ', music: "assets/sounds/notes.ogg", scene:' in "data/world.ron"
    And the file "assets/sounds/notes.ogg" holds
      """
      Hum something here.
      """
    And "assets/sprites/ground/earth.png" is a Git LFS pointer
    And the NPC node of the scene says "おはよう"
    When I copy "assets/sprites/ground/grass.png" to "assets/sprites/ground/moss.png"
    And I copy "assets/sprites/ground/grass.png.meta" to "assets/sprites/ground/moss.png.meta"
    And I run "rushlight check"
    Then it exits with 1 and says "cannot read the sound: it is not Ogg Vorbis or WAV"
    And it exits with 1 and says "it is a Git LFS pointer"
    And it exits with 1 and says "`assets/sprites/ground/grass.png` and `assets/sprites/ground/moss.png` have one id"
    And it exits with 1 and says 'node "Hazel": no font has `う`'

  Scenario: A scene's picture that would not be exported is a problem
    Given a campaign made by "rushlight new ."
    When I move "assets/sprites/ground/earth.png" to "assets/source/earth.png"
    And I move "assets/sprites/ground/earth.png.meta" to "assets/source/earth.png.meta"
    And I run "rushlight export out"
    Then it exits with 1 and says "the scene uses `assets/source/earth.png`, which would be left out"

  Scenario: A killed command leaves nothing, and can be run again
    Given there is no campaign
    When I kill "rushlight generate world --regions 400" once it has begun to write "scenes"
    And I run "rushlight generate world --regions 3"
    Then the folder "world" holds only ".gitignore assets data rushlight.yarnproject rushlight.ysls.json"
    When I kill "rushlight -C world export ship/out" once it has begun to write "new/data"
    And I run "rushlight -C world check"
    Then it exits with 0 and says "0 errors"
    And the folder "world" holds only ".gitignore assets data rushlight.yarnproject rushlight.ysls.json"
    And the folder "ship" holds only ""
