//! All the English of the rules.

rushlight_content::wordings! {
    "In the log: what has just happened." {
        gained_item(item) = "Gained: {item}.";
        gained_items(item, count) = "Gained: {item} ×{count}.";
        lost_item(item) = "Parted with: {item}.";
        lost_items(item, count) = "Parted with: {item} ×{count}.";
        gained_gold(gold) = "Gained {gold} gold.";
        paid_gold(gold) = "Paid {gold} gold.";
        gained_experience(points) = "Gained {points} experience.";
        reached_level(level) = "The party reaches level {level}.";
        gained_own_experience(name, points) = "{name} gains {points} experience.";
        reached_own_level(name, level) = "{name} reaches level {level}.";
        approves(name) = "{name} approves.";
        disapproves(name) = "{name} disapproves.";
        taught(name, ability) = "{name} learns {ability}.";
        party_cured(status) = "The party is no longer {status}.";
        rested() = "The party is rested.";
        waits_for_room(name) = "{name} will come along once there is room in the party.";
        quest_changed(quest) = "Journal: {quest}";
        quest_ended(quest) = "Quest ended: {quest}";
        standing_rose(faction, amount) = "Standing with {faction}: +{amount}.";
        standing_fell(faction, amount) = "Standing with {faction}: -{amount}.";
        learnt(ability) = "Learnt {ability}.";
        time_passed(time, day) = "It is {time} on day {day}.";
        joined(name) = "{name} joins the party.";
        left(name) = "{name} leaves the party.";
    }
    "What the party lacks. It fills the {lack} of the sentences below." {
        lacks_item(item) = "{item}";
        lacks_items(item, count) = "{item} ×{count}";
        lacks_gold(gold) = "{gold} gold";
        lacks_level(level) = "level {level}";
        lacks_count(counter, count) = "{count} {counter}";
        lacks_standing(faction, standing) = "a standing of {standing} with {faction}";
        lacks_time(from, until) = "the time to be from {from} to {until}";
        lacks_progress(quest) = "progress in “{quest}”";
        lacks_visit(region) = "a visit to {region}";
        lacks_hearing() = "something that you have yet to hear";
        lacks_companion(name) = "{name} in the party";
        lacks_open(object) = "the {object} open";
        lacks_anxiety() = "nervous guards";
        lacks_defeat(name) = "{name} defeated";
        lacks_room(name) = "room in the party for {name}";
        lacks_dismissal(name) = "{name} to have left the party";
        lacks_undefeated(name) = "{name} undefeated";
        lacks_place(region) = "to be in {region}";
        lacks_someone_there(name, region) = "{name} to be in {region}";
        lacks_approval(name) = "more of {name}'s approval";
        lacks_success(skill) = "a success at {skill}";
        lacks_score(attribute, score) = "{attribute} {score}";
        lacks_class(class) = "a hero who is a {class}";
        lacks_status(status) = "someone who is {status}";
        lacks_exactly(amount) = "exactly {amount}";
        lacks_something() = "something more";
        lacks_absence(thing) = "to be without {thing}";
        lacks_both(first, second) = "{first} and {second}";
        lacks_either(first, second) = "{first} or {second}";
    }
    "Why something cannot be done. The {lack} is one of the phrases above." {
        reply_needs(lack) = "Needs {lack}";
        object_needs(object, lack) = "{object}: needs {lack}.";
        connection_needs(lack) = "It needs {lack}.";
        effects_need(lack) = "Nothing comes of it: it needs {lack}.";
        command_needs(lack) = "needs {lack}";
    }
    "Conversations, objects and traps." {
        leave() = "(Leave.)";
        go_on() = "(Continue.)";
        cannot_leave() = "This must be answered first.";
        endless_talk(place) = "{place}: this goes round for ever, with no line and no choice";
        no_such_node(place, title) = "{place}: there is no node `{title}`";
        not_on_stage(name) = "There is no actor or marker `{name}` here.";
        nothing_to_say(name) = "{name} has nothing to say.";
        bears_grudge(name) = "{name} has turned against the party, and will not talk.";
        no_way_to(name) = "There is no way to {name} from here.";
        out_of_reach(object) = "{object} is out of reach.";
        cannot_be_left(item) = "This is too important to leave: {item}.";
        nothing_to_take() = "There is nothing here to take.";
        chest_empty() = "It is empty.";
        no_traps_found() = "The party finds no new traps.";
        trap_found(trap) = "Found a trap: {trap}. Click it to disarm it.";
        trap_disarmed(name) = "{name} disarms the trap.";
        trap_not_disarmed(name) = "{name} fails to disarm the trap.";
        trap_beyond_party() = "The party has done all that it can with this trap.";
        traps() = "Traps";
        odds(skill, name, percent) = "{skill} {percent}%, {name}";
        odds_lead(odds) = "[{odds}]";
        check_passed(name, skill, die, bonus, difficulty) = "{name} succeeds at {skill}: {die}{bonus} against {difficulty}.";
        check_failed(name, skill, die, bonus, difficulty) = "{name} fails at {skill}: {die}{bonus} against {difficulty}.";
        trap_sprung(name, trap) = "{name} springs a trap: {trap}.";
    }
    "Regions and travel." {
        discovered(region) = "Discovered {region}.";
        objective_completed(objective) = "Objective completed: {objective}";
        one_way() = "There is no way back from this side.";
        bridge_raised() = "The bridge is raised.";
        way_closed() = "The way is closed.";
        way_blocked() = "The way there is blocked.";
        no_such_exit(connection) = "No exit here is called `{connection}`.";
        no_known_way() = "No known way there is open.";
        no_fast_travel_in_fight() = "There is no fast travel from a fight.";
        no_fast_travel_in_mode(mode) = "There is no fast travel from a {mode}.";
        no_spyglass() = "There is no spyglass to look through just now.";
        crossing_lost() = "The party ends up back where it set out.";
        race_status(hull, whole, percent) =
            "Steer with the mouse, or up and down.      Hull {hull} of {whole}      {percent}% of the way";
    }
    "In the log, during a fight. A {status} is a name such as “Stunned”." {
        alerted(name) = "{name} has seen the party!";
        attacks(name) = "{name} attacks!";
        casts(name, spell) = "{name} casts {spell}.";
        misses(attacker, target) = "{attacker} misses {target}.";
        hits(attacker, target, damage) = "{attacker} hits {target} for {damage}.";
        takes_damage(name, damage) = "{name} takes {damage} damage.";
        regains(name, amount) = "{name} regains {amount}.";
        falls(name) = "{name} falls.";
        uses(name, ability) = "{name} uses {ability}.";
        prepares(name, ability) = "{name} begins {ability}.";
        interrupted(name, ability) = "{name} is interrupted, and {ability} is lost.";
        afflicted(name, status) = "{name} is {status}.";
        immune(name, status) = "{name} cannot be {status}.";
        cured(name, status) = "{name} is no longer {status}.";
        refilled(name, amount, resource) = "{name} regains {amount} {resource}.";
        appears(name) = "{name} appears.";
        vanishes(name) = "{name} vanishes.";
        calls_for_help(name) = "{name} calls for help!";
        gives_up(name) = "{name} gives up the chase.";
        no_time_in_fight() = "There is no time for that in a fight.";
        no_rest_near_foes() = "There is no resting with foes so near.";
        rest_needs(lack) = "Resting needs {lack}.";
    }
    "The arithmetic of a blow, in brackets after its line in the log. A {bonus} has its sign." {
        explained(outcome, working) = "{outcome} ({working})";
        listed(first, second) = "{first}, {second}";
        to_hit(die, bonus, armour) = "attack {die}{bonus} against {armour}";
        doubled() = "doubled";
        rolled(formula, amount, bonus) = "{formula}: {amount}{bonus}";
        more_damage(amount) = "{amount} more";
        resisted(amount, kind) = "{amount} {kind} resisted";
        weak_to(amount, kind) = "{amount} more from {kind}";
        absorbed(amount, status) = "{amount} absorbed by being {status}";
    }
    "One phrase of a list that says what gear, an ability or a status does. An {amount} may be +2 or 1–6." {
        bonus_hit_points(amount) = "{amount} hit points";
        bonus_armour(amount) = "{amount} armour";
        bonus_attack(amount) = "{amount} attack";
        bonus_damage(amount) = "{amount} damage";
        bonus_power(amount) = "{amount} power";
        bonus_speed(amount) = "{amount}% speed";
        bonus_haste(amount) = "{amount}% haste";
        bonus_named(amount, name) = "{amount} {name}";
        bonus_resist(amount, kind) = "{amount}% resistance to {kind}";
        bonus_ability(ability) = "the ability {ability}";
        bonus_immune(status) = "cannot be {status}";
        aimed_at_self() = "Self";
        aimed_at_ally() = "An ally";
        aimed_at_foe() = "A foe";
        aimed_at_ground() = "The ground";
        all_foes() = "foes";
        all_friends() = "friends";
        friend_and_foe() = "friends and foes alike";
        in_circle(who) = "{who} in a circle";
        in_cone(who) = "{who} in a cone";
        in_line(who) = "{who} in a line";
        costs(amount, resource) = "{amount} {resource}";
        takes_seconds(seconds) = "{seconds} s to get ready";
        recharges(seconds) = "{seconds} s to recharge";
        does_blow() = "a blow";
        does_hard_blow(amount) = "a blow with {amount} more damage";
        does_damage(amount, kind) = "{amount} {kind} damage";
        does_harm(amount) = "{amount} damage";
        does_mend(amount) = "mends {amount}";
        does_refill(amount, resource) = "gives back {amount} {resource}";
        does_inflict(status, seconds) = "{status} for {seconds} s";
        does_cure(status) = "no longer {status}";
        does_summon(creature, seconds) = "summons {creature} for {seconds} s";
        does_sometimes(percent, effects) = "{percent}% of the time: {effects}";
        does_to_user(effects) = "on its user: {effects}";
        from_afar() = "from afar";
        no_actions() = "cannot act";
        no_moving() = "cannot move";
        no_abilities() = "cannot use abilities";
        must_attack() = "must attack whoever caused it";
        must_flee() = "runs from whoever caused it";
        soaks(amount) = "absorbs {amount} damage";
        every(effects, seconds) = "{effects} every {seconds} s";
        afterwards(effects) = "when it ends: {effects}";
        stacks_to(count) = "stacks {count} times";
        ready_in(seconds) = "Ready in {seconds} s";
        too_little(resource) = "Not enough {resource}";
        not_while(status) = "Not while {status}";
        not_while_down() = "Not while down";
    }
    "In the log, after loading a save." {
        gone_since_save(fault) = "Since this save was made, {fault}.";
    }
    "Why an order is refused. What is in `backticks` is an id." {
        not_a_place() = "that is not a place";
        nobody_here(actor) = "there is nobody called `{actor}` here";
        nothing_here(object) = "there is nothing called `{object}` here";
        not_wearable(item) = "`{item}` cannot be worn";
        not_usable(item) = "`{item}` has no use";
        not_carried(item) = "the party does not carry `{item}`";
        not_for_sale(item) = "`{item}` is not for sale";
        no_shop() = "no shop is open";
        busy() = "the party is busy";
        nothing_to_steer() = "there is nothing to steer";
        not_an_enemy(actor) = "`{actor}` is not an enemy";
        not_ready(ability) = "`{ability}` cannot be used just now";
        needs_target() = "Pick a target for it.";
        not_on_offer(choice) = "`{choice}` is not on offer";
        will_not_wait(name) = "{name} will not be sent to wait.";
        not_on_call(name) = "{name} is not waiting to be called.";
        no_creation() = "this campaign's hero is not for the player to create";
        bad_name(longest) = "The hero needs a name, of {longest} letters at most.";
        too_many_points(points, most) = "There are {points} points, and {most} at most for one attribute.";
        no_sneaking() = "this campaign has no skill for sneaking";
        game_over() = "the game is over";
        no_such_missile(missile) = "miniatures.ron has no missile `{missile}`";
        not_in_party(actor) = "`{actor}` is not in the party";
        empty_selection() = "someone must be selected";
        not_talking() = "nobody is being talked to";
        no_such_reply(number) = "there is no reply {number}";
    }
}
