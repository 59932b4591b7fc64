Feature: The player's screens

  Scenario Outline: No screen cuts its text off, in a small window or a large one
    Given the game is running with "--title --size <size>"
    And the text size is <text>
    Then no screen has text that is cut off

    Examples:
      | size      | text |
      | 1024x600  | 1.5  |
      | 1600x900  | 1.0  |

  Scenario: Six replies are in view in a small window with large text
    Given the file "data/dialogue/reeve.ron" holds
      """
      Dialogue(start: "a", nodes: {"a": (
          text: "A speech that is long enough to take two whole lines of the box, however wide the box is made to be.",
          replies: [(text: "One."), (text: "Two."), (text: "Three."), (text: "Four."), (text: "Five."), (text: "Six.")],
      )})
      """
    And the game is running with "--size 1024x600"
    And the text size is 1.5
    When I send {"action": "converse", "npc": "reeve"}
    And I click on "reply-6"
    Then the talk is over

  Scenario: Items are dragged, sorted, left and taken again
    Given the game is running
    When I type "give kettle-helm" in the console
    And I type "give rope" in the console
    And I press "I"
    Then the buttons that begin with "pack-" are "kettle-helm oatcake rope"
    When I click on "sort"
    And I click on "sort"
    Then the buttons that begin with "pack-" are "kettle-helm rope oatcake"
    When I drag "pack-kettle-helm" to "portrait-sedge"
    Then the state's story/pack is {"oatcake": 2, "rope": 1}
    When I click on "portrait-sedge"
    And I drag "worn-helm" to "pack-rope"
    And I click on "pack-rope"
    Then the screen comes to show "Ten fathoms"
    When I click on "leave"
    And I press "F5"
    And I press "F9"
    Then the state's story/pack is {"kettle-helm": 1, "oatcake": 2}
    When I click on "take-rope"
    Then the state's story/pack is {"kettle-helm": 1, "oatcake": 2, "rope": 1}
    When I type "shop pedlar" in the console
    And I drag "ware-rope" to "pack-oatcake"
    Then the state's story/pack/rope is 2

  Scenario: Loot is seen and heard, and the player chooses from it
    Given the game is running with "--region homestead"
    When I send {"action": "use", "object": "footlocker"}
    And time passes until the pack has "eelskin-jack"
    Then the screen comes to show "Found"
    And the screen comes to show "Gained"
    When I click on "leave-eelskin-jack"
    And I press "Enter"
    Then the state's story/pack is {"oatcake": 2}
    And the buttons that begin with "leave-" are ""

  Scenario: A level and a new place are announced
    Given the game is running
    When I send {"action": "cause", "effect": {"Experience": 100}}
    Then the screen comes to show "A new level"
    And the game comes to play "assets/chimes/level-up.ogg"
    When I send {"action": "teleport", "region": "forest"}
    Then the screen comes to show "A new place"
    And the game comes to play "assets/chimes/discovery.ogg"

  Scenario: The keyboard works the title, the options and the journal
    Given the game is running with "--title"
    When I press "Enter"
    And I send {"action": "skip"}
    Then the state's title is false
    When I press "J"
    And I press "ArrowDown"
    And I press "Enter"
    And I press "O"
    Then the state's tracked is "cold-lamp"
    When I press "ArrowDown" until "sight" has the keyboard
    And I press "ArrowLeft"
    And I press "Escape"
    Then the sight is one step under its default
    And the screen comes to show "I am lamp-warden of Tallowmere"
    When I press "F5"
    And the game is started with "--title"
    And I press "Enter"
    Then the state's tracked is "cold-lamp"

  Scenario: A held key names all that can be used
    Given the game is running
    Then the screen does not show "Notice board"
    When I hold "AltLeft"
    Then the screen comes to show "Notice board"
    When I let go of "AltLeft"
    Then the screen does not show "Notice board"

  Scenario: A save shows its picture, its place and its day
    Given the game is running with "--region inn"
    When I press "F5"
    And I press "Escape"
    And I click on "load"
    Then the screen comes to show "The Dry Foot  ·  Day 1"
    And the save "Quicksave" has a picture

  Scenario: The world map reaches every region of a large world
    Given a campaign made by "rushlight generate . --regions 300 --seed 2 --no-scenes"
    And every region is known
    And the game is running
    When I press "M"
    Then panning and zooming bring the furthest region within reach

  Scenario: A campaign's own map is veiled where it is not known
    Given I paint "assets/pictures/icon.png" in #ff00ff
    And 'start: "village",' is changed to 'start: "village", world_map: (picture: "assets/pictures/icon.png", from: (-900, -900), to: (900, 900)),' in "data/campaign.ron"
    And the game is running
    When I press "M"
    Then the window shows from 20000 to 150000 pixels of #ff00ff

  Scenario: The manual's theme and the kit's second one work in a new campaign, live
    Given a campaign made by "rushlight new ."
    And the game is running with "--title"
    And the examples in "screens.md" are saved
    Then the window comes to show 500 pixels of #7fd8ff
    Given the theme "starlight" is copied in
    Then the window comes to show 500 pixels of #4fe0ff
    And the game reports no problems
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"

  Scenario: A paused game stops drawing, and wakes for a saved file
    Given the game is running
    When I press "Space"
    Then it draws no frames while it is left alone
    When I change "Tallowmere" to "Tallowfen" in "data/world.ron"
    Then the screen comes to show "Tallowfen"

  Scenario: A theme replaces the picture on a button
    Given I paint "assets/pictures/icon.png" in #ff00ff
    And the game is running
    When I save "data/theme.ron" as
      """
      Theme(pictures: {"icons/journal": "assets/pictures/icon.png"})
      """
    Then the window comes to show 500 pixels of #ff00ff
    When I change "icons/journal" to "icons/jornal" in "data/theme.ron"
    Then the game reports "the kit has no picture `icons/jornal`" in "data/theme.ron" on line 2

  Scenario: The replies are in view after more lines than the box holds
    Given the file "data/dialogue/reeve.ron" holds
      """
      Dialogue(start: "a", nodes: {
          "a": (text: "Well?", replies: [(text: "Go on.", next: "b", effects: [
              Say("1"), Say("2"), Say("3"), Say("4"), Say("5"), Say("6"), Say("7"), Say("8"), Say("9"), Say("10"), Say("11"), Say("12"),
          ])]),
          "b": (text: "That is all.", replies: [(text: "One."), (text: "Two.")]),
      })
      """
    And the game is running
    When I send {"action": "converse", "npc": "reeve"}
    And I click on "reply-1"
    And I click on "reply-2"
    Then the talk is over

  Scenario: A journey can be taken from a paused game, and just after a save
    Given the game is running with "--start ferry --at 760,1290"
    When I press "Space"
    Then the buttons that begin with "trav" are "el"
    When I press "F5"
    Then the buttons that begin with "trav" are "el"

  Scenario: The party does not take a click on what it stands before
    Given the game is running
    When I send {"action": "place", "actor": "reeve", "x": 1300, "y": 900}
    And I send {"action": "place", "actor": "sedge", "x": 1300, "y": 925}
    And I click the map at 1300,880
    And 5 seconds pass
    Then the state's talk/npc is "reeve"
