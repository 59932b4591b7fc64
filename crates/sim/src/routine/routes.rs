//! A scene's routes as they are walked, and where they cross.

use crate::layout::PatrolRoute;
use rushlight_nav::{NavMap, Vec2};

/// Stops that are nearer than this along a route are one, and routes that come this near cross. In pixels.
const NEAR: f32 = 6.0;

/// Every route of a scene.
#[derive(Clone, Debug, Default)]
pub(crate) struct RouteNetwork(Vec<Course>);

/// One route, bent round whatever stands on it.
#[derive(Clone, Debug)]
pub(super) struct Course {
    pub(super) name: String,
    pub(super) is_loop: bool,
    /// At least two. A loop ends where it began.
    pub(super) stops: Vec<RouteStop>,
}

/// A corner or a crossing.
#[derive(Clone, Debug, Default)]
pub(super) struct RouteStop {
    pub(super) position: Vec2,
    /// From the start of the route, in pixels.
    pub(super) along: f32,
    pub(super) wait: f32,
    /// The routes that cross here, and how far along each this is.
    pub(super) crossings: Vec<(String, f32)>,
}

impl RouteNetwork {
    pub(crate) fn new(routes: &[PatrolRoute], map: &mut NavMap) -> Self {
        let mut courses: Vec<_> =
            routes.iter().filter_map(|route| Course::new(route, map)).collect();
        let mut meetings = Vec::new();
        for (index, course) in courses.iter().enumerate() {
            for other in courses.iter().filter(|other| other.name != course.name) {
                let legs = course
                    .stops
                    .array_windows()
                    .flat_map(|own| other.stops.array_windows().map(move |theirs| (own, theirs)));
                meetings.extend(
                    legs.filter_map(|(own, theirs)| meeting(own, theirs))
                        .map(|(here, there)| (index, here, (other.name.clone(), there))),
                );
            }
        }
        for (index, along, crossing) in meetings {
            courses[index].add_crossing(along, crossing);
        }
        Self(courses)
    }

    /// Those of `names` that are routes here.
    pub(crate) fn known(&self, names: &[String]) -> Vec<String> {
        names.iter().filter(|name| self.course(name).is_some()).cloned().collect()
    }

    pub(super) fn course(&self, name: &str) -> Option<&Course> {
        self.0.iter().find(|course| course.name == name)
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.0.iter().map(|course| course.stops.iter().map(|stop| stop.position).collect())
    }
}

impl Course {
    /// A leg that something stands on goes round it.
    fn new(route: &PatrolRoute, map: &mut NavMap) -> Option<Self> {
        let &(first, wait) = route.points.first().filter(|(point, _)| point.is_finite())?;
        let mut stops = vec![RouteStop {
            position: map.nearest_open(first, 0.0)?,
            wait,
            ..RouteStop::default()
        }];
        for &(point, wait) in
            route.points[1..].iter().chain(route.points.first().filter(|_| route.is_loop))
        {
            let from = stops.last()?.position;
            let is_clear = map.line_clear(from, point, 0.0);
            let corners =
                if is_clear { vec![point] } else { map.find_path(from, point, 0.0).points };
            for position in corners {
                let last = stops.last()?;
                let along = last.along + last.position.distance(position);
                if along > last.along {
                    stops.push(RouteStop { position, along, ..RouteStop::default() });
                }
            }
            stops.last_mut()?.wait = wait;
        }
        // A shut door may keep a loop from closing.
        let is_loop = route.is_loop && stops[0].position.distance(stops.last()?.position) <= NEAR;
        if stops.len() < 2 {
            return None;
        }
        Some(Self { name: route.node.name.clone(), is_loop, stops })
    }

    pub(super) fn length(&self) -> f32 {
        self.stops[self.stops.len() - 1].along
    }

    pub(super) fn point_at(&self, along: f32) -> Vec2 {
        let after =
            self.stops.partition_point(|stop| stop.along < along).clamp(1, self.stops.len() - 1);
        let from = &self.stops[after - 1];
        let to = &self.stops[after];
        from.position
            .lerp(to.position, ((along - from.along) / (to.along - from.along)).clamp(0.0, 1.0))
    }

    /// The first stop beyond `along`, if the route has not ended.
    pub(super) fn next_stop(&self, along: f32, is_forward: bool) -> Option<&RouteStop> {
        if is_forward {
            self.stops.iter().find(|stop| stop.along > along + 0.5)
        } else {
            self.stops.iter().rfind(|stop| stop.along < along - 0.5)
        }
    }

    fn add_crossing(&mut self, along: f32, crossing: (String, f32)) {
        let index =
            self.stops.iter().position(|stop| (stop.along - along).abs() <= NEAR).unwrap_or_else(
                || {
                    let index = self.stops.partition_point(|stop| stop.along < along);
                    self.stops.insert(
                        index,
                        RouteStop { position: self.point_at(along), along, ..RouteStop::default() },
                    );
                    index
                },
            );
        let crossings = &mut self.stops[index].crossings;
        if crossings.iter().all(|(name, _)| *name != crossing.0) {
            crossings.push(crossing);
        }
    }
}

/// How far along each route two legs meet, if they do.
fn meeting([a, b]: &[RouteStop; 2], [c, d]: &[RouteStop; 2]) -> Option<(f32, f32)> {
    let own = (b.position - a.position).normalize();
    let theirs = (d.position - c.position).normalize();
    let gap = c.position - a.position;
    let skew = own.perp_dot(theirs);
    let within = |from: &RouteStop, to: &RouteStop, distance: f32| {
        (-NEAR..=to.along - from.along + NEAR)
            .contains(&distance)
            .then(|| (from.along + distance).clamp(from.along, to.along))
    };
    within(a, b, gap.perp_dot(theirs) / skew).zip(within(c, d, gap.perp_dot(own) / skew))
}
