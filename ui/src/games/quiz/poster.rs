use crate::canvas::{Area, Canvas};
use crate::games::projector::TEAM_COLOURS;
use crate::theme::c64;

const ROLLER: Area = [28.0, 6.0, 244.0, 7.0];
const SCREEN: Area = [36.0, 13.0, 228.0, 124.0];
const QUESTION_MARK: Area = [110.0, 22.0, 80.0, 68.0];

/// The quiz's art, 300 by 200: a screen with a question, and the heads of a class.
pub(crate) fn poster(canvas: &Canvas) {
    canvas.rounded(ROLLER, 3.0, c64::LIGHT_GREY);
    canvas.rounded(SCREEN, 0.0, c64::BLUE);
    canvas.lettering("?", QUESTION_MARK, c64::WHITE);
    for (team, points) in ["3", "5", "4"].into_iter().enumerate() {
        let left = 48.0 + 70.0 * team as f32;
        canvas.rounded([left, 98.0, 64.0, 30.0], 3.0, TEAM_COLOURS[team]);
        canvas.lettering(points, [left, 102.0, 64.0, 22.0], c64::BLACK);
    }
    let canvas = canvas.clipped([0.0, 0.0, 300.0, 200.0]);
    for (seat, shirt) in TEAM_COLOURS.into_iter().enumerate() {
        let x = 27.0 + 49.0 * seat as f32;
        if seat % 3 == 1 {
            canvas.line(&[[x + 14.0, 192.0], [x + 25.0, 150.0]], 8.0, shirt);
            canvas.disc([x + 26.0, 146.0], 5.5, c64::LIGHT_RED);
        }
        canvas.ellipse([x, 202.0], [21.0, 20.0], shirt);
        let hair = [c64::BROWN, c64::ORANGE, c64::DARK_GREY, c64::GREY][seat % 4];
        canvas.disc([x, 170.0], 14.0, hair);
    }
}
