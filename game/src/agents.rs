//! Keeps the scene's nav agents and the simulation in step.

use crate::{nodes::NavAgent, units};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{dim2::rigidbody::RigidBody, graph::Graph, node::Node},
};
use glam::Vec2;
use rushlight_nav::AgentEvent;
use rushlight_sim::{AgentSpawn, Command, Event, World};

/// Turns the orders that scripts gave their agents into commands. An agent without auto-move also
/// reports where its script has put it.
pub(crate) fn orders(world: &World, graph: &mut Graph) -> Vec<Command> {
    let mut commands = Vec::new();
    for spawn in &world.scene().layout().agent_spawns {
        let Some((parent, agent)) = find(graph, spawn) else { continue };
        let order = agent.mailbox.order.take();
        let actor = || spawn.actor.clone();
        if !spawn.settings.auto_move {
            let Vec2 { x, y } = units::position(&graph[parent]);
            commands.push(Command::Place { actor: actor(), x, y });
        }
        match order {
            Some(Some(Vec2 { x, y })) => commands.push(Command::Send { actor: actor(), x, y }),
            Some(None) => commands.push(Command::Stop { actor: actor() }),
            None => {}
        }
    }
    commands
}

/// Moves each agent's parent to where the simulation has it, and tells the agent of `events`.
pub(crate) fn follow(world: &World, events: &[Event], graph: &mut Graph) {
    for spawn in &world.scene().layout().agent_spawns {
        let Some(actor) = world.scene().actor(&spawn.actor) else { continue };
        let Some((parent, agent)) = find(graph, spawn) else { continue };
        let own = events.iter().filter_map(|event| match event {
            Event::Arrived(id) if *id == actor.id => Some(AgentEvent::Arrived),
            Event::PathFailed(id) if *id == actor.id => Some(AgentEvent::PathFailed),
            _ => None,
        });
        agent.mailbox.velocity = actor.velocity;
        agent.mailbox.events = own.collect();
        if spawn.settings.auto_move {
            graph.set_global_position(
                parent,
                units::to_engine(actor.position, graph[parent].global_position().z),
            );
            graph.update_hierarchical_data_for_descendants(parent);
            // Gravity would otherwise build up in a dynamic body.
            if let Some(body) = graph[parent].cast_mut::<RigidBody>() {
                body.set_lin_vel(Vector2::zeros());
            }
        }
    }
}

/// Finds the NavAgent node of `spawn`, and returns its parent's handle with it.
fn find<'a>(graph: &'a mut Graph, spawn: &AgentSpawn) -> Option<(Handle<Node>, &'a mut NavAgent)> {
    // The engine's own index of ids is empty in a scene that it has loaded.
    let node =
        graph.linear_iter_mut().find(|node| node.instance_id().0.as_u128() == spawn.node.id)?;
    Some((node.parent(), node.cast_mut()?))
}
