Feature: The demo can be finished

  Scenario: It is proved, with no line out of reach
    When I run "rushlight prove --json"
    Then it exits with 0 and says '"problems": []'
    And it exits with 0 and says '"undecided": []'

  Scenario: The steps can be walked
    Then the prover's steps lead to each of 2 endings, and to "relit" in the executor

  Scenario: A campaign with no ending is judged on its regions
    Given a campaign made by "rushlight generate . --regions 5 --seed 3"
    When I run "rushlight check"
    Then it exits with 0 and says "0 errors, 0 warnings"
    When I run "rushlight prove"
    Then it exits with 0 and says "Proved: every region can be reached"
