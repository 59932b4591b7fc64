//! The words of the game's screens.

use crate::{Action, Message, Socket};

crate::wordings! {
    "A button, with room for one short word." {
        back() = "Back";
        begin() = "Begin";
        cancel() = "Cancel";
        close() = "Close";
        done() = "Done";
        next() = "Next";
        later() = "Later";
        choose() = "Choose";
        chosen() = "Chosen";
        equip() = "Equip";
        take_off() = "Take off";
        use_item() = "Use";
        buy(price) = "Buy {price}";
        sell(price) = "Sell {price}";
        save() = "Save";
        load() = "Load";
        replace() = "Replace";
        travel() = "Travel";
        level_up() = "Level up";
        wait_here() = "Wait";
        join_party() = "Join";
        no_room() = "No room";
        play_again() = "Play again";
        to_title() = "Title";
        usual_keys() = "Usual keys";
        pause() = "Pause";
        unpause() = "Go on";
        take() = "Take";
        leave_item() = "Leave";
        take_all() = "Take all";
        track() = "Track";
        untrack() = "Tracked";
        fog_on() = "Fog: on";
        fog_off() = "Fog: off";
    }
    "The page of a game in a browser." {
        page_loading() = "Loading…";
        page_needs_webgl() = "This game needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration, or try another browser.";
        page_needs_server() = "This game cannot be opened as a file. Put it on a website, or run “rushlight serve” on its folder.";
        page_failed() = "The game has stopped. Reload the page to try again.";
        page_keeps_no_saves() = "This browser is not keeping your saves. Download them from the Load menu before you leave.";
    }
    "What a button with only a picture does." {
        with_key(name, key) = "{name} ({key})";
        stop_sneaking() = "Stop sneaking";
        ai_on() = "Picks their own abilities";
        ai_off() = "Waits for your orders";
        zoom_in() = "Zoom in";
        zoom_out() = "Zoom out";
    }
    "A button, with the key that does the same." {
        go_key(key) = "Go ({key})";
        look_key(key) = "Look ({key})";
    }
    "News that shows for a moment at the top of the window, over a name." {
        news_level() = "A new level";
        news_place() = "A new place";
        news_quest() = "The journal has changed";
        news_loot() = "Gained";
    }
    "The credits." {
        made_with() = "Made with";
        typefaces() = "Typefaces";
    }
    "The name of a screen, and the button that opens it." {
        inventory() = "Inventory";
        journal() = "Journal";
        characters() = "Characters";
        world_map() = "World map";
        scene_map() = "Local map";
        credits() = "Credits";
        options() = "Options";
        controls() = "Controls";
        menu() = "Menu";
    }
    "The title screen and the menu." {
        new_game() = "New game";
        new_game_with_hero() = "New game, with your own hero";
        continue_game() = "Continue";
        quit() = "Quit";
        paused_heading() = "Paused";
        resume() = "Resume";
        leave_to_title() = "Leave to the title";
        party_fallen() = "The party has fallen";
        load_to_retry() = "Load a save to try again.";
        the_end() = "The End";
    }
    "Saving and loading." {
        quicksave() = "Quicksave";
        autosave() = "Autosave";
        default_save_name(place, day) = "{place} day {day}";
        type_save_name() = "Type a name, and press Enter.";
        save_name_taken() = "A save has this name. Replace it, or type another.";
        save_name_exists(name) = "There is a save called “{name}”. Replace it, or type another name.";
        save_name_reserved(name) = "The game writes over “{name}” itself. Type another name.";
        no_saves() = "There are no saves.";
        quicksave_keys(save, load) = "{save} makes a quicksave, and {load} loads it.";
        download_save() = "Download";
        load_from_file() = "From a file";
        saved_as(name) = "Saved as “{name}”";
        loaded(name) = "Loaded “{name}”";
        loaded_backup(name, cause) = "Loaded the backup of “{name}”, because {cause}";
    }
    "The strip at the top of the window." {
        aim_at_ground(ability) = "{ability}: click the ground.";
        aim_at_foe(ability) = "{ability}: click a foe.";
        aim_at_friend(ability) = "{ability}: click a friend or a portrait.";
        cannot_aim_there() = "It cannot be aimed there.";
        paused(key) = "Paused. {key} goes on.";
        paused_in_fight(key) = "Paused. Click an enemy, or pick an ability. {key} goes on.";
        spying(region) = "{region}. Pan with the arrows or a right drag.";
        must_win(mode) = "There is a {mode} to win first.";
        destination(region) = "To {region}";
    }
    "How long a journey takes." {
        minutes(minutes) = "{minutes} min";
        hours(hours) = "{hours} h";
        hours_and_minutes(hours, minutes) = "{hours} h {minutes} min";
    }
    "What a member of the party is doing, beside their portrait." {
        order_down() = "Down";
        order_attack(target) = "Attack: {target}";
        order_use(ability, target) = "{ability}: {target}";
        order_moving() = "Moving";
        order_waiting() = "Waiting";
    }
    "Floats over someone in a fight." {
        missed() = "miss";
        was_interrupted() = "interrupted";
        levelled_up() = "level up";
    }
    "Under the minimap, and in the inventory." {
        day_and_time(day, time) = "Day {day}, {time}";
        gold(gold) = "{gold} gold";
    }
    "The log, and conversations." {
        first_hint() = "Click the ground to walk, or click someone to talk.";
        speaker(name) = "{name}:";
        locked_because(reason) = "({reason})";
    }
    "Makes a sentence of a phrase, such as “+2 armour”. The game gives it a capital." {
        sentence(phrase) = "{phrase}.";
    }
    "The inventory and the shop." {
        party_pack() = "The party's pack";
        name_and_health(name, left, most) = "{name}, {left} of {most} hit points";
        level(level) = "Level {level}";
        experience(points) = "{points} experience";
        experience_towards(points, needed) = "{points} of {needed} experience";
        several(name, count) = "{name} ×{count}";
        item_needs(lack) = "Needs {lack}.";
        changes_on(name, changes) = "On {name}: {changes}.";
        no_change_on(name) = "On {name}: no change.";
        no_weapon() = "No weapon";
        no_shield() = "No shield";
        no_helm() = "No helm";
        no_armour() = "No armour";
        empty_slot(slot) = "{slot}: nothing";
        by_kind() = "By kind";
        by_name() = "By name";
        by_price() = "By price";
        worth(gold) = "Worth {gold} gold";
        drag_to_equip() = "Drag an item onto a figure or a portrait to equip it.";
        pick_an_item() = "Pick an item to read about it.";
        found() = "Found";
        left_here() = "Left here";
        for_sale() = "For sale";
        sold_out() = "Sold out.";
        yours_to_sell() = "Yours to sell";
        nothing_to_sell() = "Nothing worth selling.";
        gold_held(gold) = "You have {gold} gold";
    }
    "The journal." {
        ended_quest(quest) = "{quest} (ended)";
        done_objective(objective) = "{objective} (done)";
        standing() = "Standing and lore";
        empty_journal() = "Nothing yet. Talk to people.";
    }
    "A name and its number, such as “Might +2”." {
        score(name, score) = "{name} {score}";
    }
    "The character sheet." {
        name_and_rank(name, rank) = "{name}, {rank}";
        rank(level, class) = "level {level} {class}";
        rank_alone(level) = "level {level}";
        numbers() = "Numbers";
        powers() = "Statuses and abilities";
        no_powers() = "None.";
        the_party() = "The party";
        status_until_rest(status) = "{status}, until a rest";
        status_for(status, seconds) = "{status}, for {seconds} s";
        in_a_fight() = "In a fight";
        attributes() = "Attributes";
        skills() = "Skills";
        talents() = "Talents";
        hit_points(left, most) = "Hit points {left} of {most}";
        resource_left(resource, left, most) = "{resource} {left} of {most}";
        armour(amount) = "Armour {amount}";
        attack(amount) = "Attack {amount}";
        damage(amount) = "Damage {amount}";
        approval(amount) = "Approval {amount}";
    }
    "The page for a new level." {
        new_level(name, level) = "{name} reaches level {level}";
        level_gives() = "This level gives";
        only_a_choice() = "Only a choice.";
        one_of_these() = "And one of these";
        new_ability(ability) = "New ability: {ability}";
        choice_is_final() = "The choice is for good.";
    }
    "Creating the hero." {
        create_hero() = "Create the hero";
        name_and_figure() = "Name and figure";
        class() = "Class";
        points_to_give(points) = "Points to give: {points}";
        each_point(bonuses) = "Each point: {bonuses}";
        type_name() = "Type to change the name.";
    }
    "The world map." {
        party_is_here() = "The party is here. Pick a place to travel to.";
        way_is_open() = "The way is open.";
        locked_from(region, reason) = "From {region}: {reason}";
    }
    "The options." {
        language() = "Language";
        volume() = "Volume";
        text_size() = "Text size";
        sight() = "Sight";
        pixels(pixels) = "{pixels} px";
        percent(percent) = "{percent}%";
        on() = "On";
        off() = "Off";
        off_everywhere() = "Off everywhere";
        fog_of_war() = "Fog of war";
        full_screen() = "Full screen";
        pause_at_fight() = "Pause: a fight begins";
        pause_when_hurt() = "Pause: badly hurt";
        pause_when_friend_falls() = "Pause: a friend falls";
        pause_when_foe_falls() = "Pause: a foe falls";
        pause_when_foe_casts() = "Pause: a foe casts";
    }
    "The page of controls." {
        playing() = "Playing";
        keys() = "Keys";
        click_key_to_change() = "Click a key to change it.";
        press_new_key() = "Press the new key, or Escape to keep the old one.";
        key_refused() = "That key cannot be given another job.";
        click_ground() = "Click the ground";
        click_ground_does() = "Walk there. With shift, add a waypoint.";
        click_someone() = "Click someone or something";
        click_someone_does() = "Talk, attack, use it or travel.";
        click_portrait() = "Click a portrait, drag a box, or 1 to 6";
        click_portrait_does() = "Select. With shift, add or drop.";
        right_drag() = "Right drag, arrows or the minimap";
        right_drag_does() = "Look around. The wheel zooms.";
        click_reply() = "Click a reply, or 1 to 9";
        click_reply_does() = "Answer. So do up, down and Enter.";
        escape() = "Escape";
        escape_does() = "Close the top window, or open the menu.";
        click_companion() = "Click a selected companion";
        click_companion_does() = "Talk to them.";
        arrows_in_window() = "Arrows and Enter, in a window";
        arrows_in_window_does() = "Move between its buttons, and press one.";
        steer() = "Mouse, or up and down";
        steer_does() = "Steer a boat.";
    }
    "What a key does, on the page of controls." {
        do_controls() = "Show the controls";
        do_travel() = "Take the journey on offer";
        do_spy() = "Look through a spyglass";
        do_find_traps() = "Find traps";
        do_sheet() = "Character sheet";
        do_rest() = "Rest";
        do_highlight() = "Hold to show all that can be used";
        do_sneak() = "Sneak";
        do_ability(number) = "Ability {number}";
        do_select_all() = "Select the whole party";
        do_follow() = "Follow the party";
        do_pan_up() = "Pan up";
        do_pan_left() = "Pan left";
        do_pan_down() = "Pan down";
        do_pan_right() = "Pan right";
        do_quickload() = "Load the quicksave";
        do_fog() = "Toggle this scene's fog";
        do_console() = "Playtest console";
        do_workings() = "Show grids, paths and cones";
    }
    "The name of a key on the keyboard." {
        space_key() = "Space";
        tab_key() = "Tab";
        alt_key() = "Alt";
        control_key() = "Ctrl";
        backspace_key() = "Backspace";
        insert_key() = "Insert";
        delete_key() = "Delete";
        home_key() = "Home";
        end_key() = "End";
        page_up_key() = "Page up";
        page_down_key() = "Page down";
    }
}

/// What the key of `action` does.
pub fn action(action: Action) -> Message {
    match action {
        Action::Controls => do_controls(),
        Action::Pause => pause(),
        Action::Inventory => inventory(),
        Action::Journal => journal(),
        Action::Map => world_map(),
        Action::SceneMap => scene_map(),
        Action::Highlight => do_highlight(),
        Action::Options => options(),
        Action::Travel => do_travel(),
        Action::Spyglass => do_spy(),
        Action::FindTraps => do_find_traps(),
        Action::Sheet => do_sheet(),
        Action::Rest => do_rest(),
        Action::Sneak => do_sneak(),
        Action::Ability1 => do_ability(1),
        Action::Ability2 => do_ability(2),
        Action::Ability3 => do_ability(3),
        Action::Ability4 => do_ability(4),
        Action::Ability5 => do_ability(5),
        Action::Ability6 => do_ability(6),
        Action::Ability7 => do_ability(7),
        Action::Ability8 => do_ability(8),
        Action::SelectAll => do_select_all(),
        Action::Follow => do_follow(),
        Action::PanUp => do_pan_up(),
        Action::PanLeft => do_pan_left(),
        Action::PanDown => do_pan_down(),
        Action::PanRight => do_pan_right(),
        Action::Quicksave => quicksave(),
        Action::Quickload => do_quickload(),
        Action::FullScreen => full_screen(),
        Action::Fog => do_fog(),
        Action::Console => do_console(),
        Action::Workings => do_workings(),
    }
}

/// What a player calls the key that the options know as `name`. A key with a sign on it is shown as that sign.
pub fn key(name: &str) -> Message {
    match name {
        "Space" => space_key(),
        "Tab" => tab_key(),
        "AltLeft" => alt_key(),
        "ControlLeft" => control_key(),
        "Backspace" => backspace_key(),
        "Insert" => insert_key(),
        "Delete" => delete_key(),
        "Home" => home_key(),
        "End" => end_key(),
        "PageUp" => page_up_key(),
        "PageDown" => page_down_key(),
        "Backquote" => Message::plain("`"),
        "Minus" => Message::plain("-"),
        "Equal" => Message::plain("="),
        "BracketLeft" => Message::plain("["),
        "BracketRight" => Message::plain("]"),
        "Backslash" => Message::plain("\\"),
        "Semicolon" => Message::plain(";"),
        "Quote" => Message::plain("'"),
        "Comma" => Message::plain(","),
        "Period" => Message::plain("."),
        "Slash" => Message::plain("/"),
        letter => Message::plain(letter),
    }
}

/// What the inventory says of a socket with nothing in it.
pub fn empty_socket(socket: Socket) -> Message {
    match socket {
        Socket::Weapon => no_weapon(),
        Socket::Shield => no_shield(),
        Socket::Helm => no_helm(),
        Socket::Armour => no_armour(),
    }
}
