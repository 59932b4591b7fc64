Feature: Bad input

  Scenario: Spoiled files
    Then 400 spoiled files cause no panic and lose nothing

  Scenario: Files as people save them
    Then each kind of text file reads the same with CRLF, a byte-order mark, or as UTF-16

  Scenario: A campaign behind a link
    Given a campaign made by "rushlight new real"
    And "link" is a link to "real"
    When I run "rushlight -C link rename npc neighbour hazel"
    And I run "executor -C link --screenshot first.png"
    Then it exits with 0 and says ""
    When I run "rushlight -C link check"
    Then it exits with 0 and says "0 errors, 0 warnings"
