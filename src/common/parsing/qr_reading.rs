//! Reads the QR codes in a camera's picture.

/// A pixel is compared with those within this fraction of the picture's longer side.
const REACH_DIVISOR: usize = 30;
/// A pixel is dark if it has less than this share of their brightness. At 100, noise would speckle
/// every plain wall.
const DARK_PERCENT: u64 = 95;

/// The text of each code. `grey` has a byte for each pixel, row by row.
pub fn read_qr_codes(grey: &[u8], width: usize) -> Vec<String> {
    let Some(height) = grey.len().checked_div(width) else { return Vec::new() };
    let picture = black_and_white(grey, width, height);
    let mut finder = quircs::Quirc::new();
    let codes = finder.identify(width, height, &picture);
    codes.filter_map(|code| String::from_utf8(code.ok()?.decode().ok()?.payload).ok()).collect()
}

/// Adaptive thresholding. quircs has one threshold for the whole picture, which loses a dim screen
/// in a bright room, and a bright screen in a dark one.
fn black_and_white(grey: &[u8], width: usize, height: usize) -> Vec<u8> {
    let sums = SummedAreas::of(grey, width);
    let reach = width.max(height) / REACH_DIVISOR;
    let mut picture = Vec::with_capacity(width * height);
    for y in 0..height {
        let top = y.saturating_sub(reach);
        let bottom = (y + reach + 1).min(height);
        for x in 0..width {
            let left = x.saturating_sub(reach);
            let right = (x + reach + 1).min(width);
            let around = sums.before(right, bottom) + sums.before(left, top)
                - sums.before(right, top)
                - sums.before(left, bottom);
            let count = ((right - left) * (bottom - top)) as u64;
            let is_dark = u64::from(grey[y * width + x]) * count * 100 < around * DARK_PERCENT;
            picture.push(if is_dark { 0 } else { u8::MAX });
        }
    }
    picture
}

/// A summed-area table, which gives the brightness of any rectangle in four look-ups.
struct SummedAreas {
    sums: Vec<u64>,
    stride: usize,
}

impl SummedAreas {
    fn of(grey: &[u8], width: usize) -> Self {
        let stride = width + 1;
        let mut sums = vec![0; stride];
        for row in grey.chunks_exact(width) {
            let mut in_row = 0;
            sums.push(0);
            for &pixel in row {
                in_row += u64::from(pixel);
                sums.push(sums[sums.len() - stride] + in_row);
            }
        }
        Self { sums, stride }
    }

    /// The sum of all pixels above and to the left of this one.
    fn before(&self, x: usize, y: usize) -> u64 {
        self.sums[y * self.stride + x]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::qr::Qr;

    const LINK: &str =
        "https://a.example/#result/201d081kmdqd0g10e0j30916u082cib020030c1g60lqmeg1e";
    const SIDE: usize = 400;
    const SQUARE_PIXELS: f32 = 5.0;

    /// A screen that shows [`LINK`], turned by `angle`, in the middle of a room.
    fn photograph(angle: f32, [dark, light, room]: [u8; 3]) -> Vec<u8> {
        let qr = Qr::of(LINK).unwrap();
        let side = qr.side as f32;
        let pixel = |index: usize| {
            let [x, y] = [index % SIDE, index / SIDE].map(|at| at as f32 - SIDE as f32 / 2.0);
            let turned = [x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin()];
            let [column, row] = turned.map(|at| at / SQUARE_PIXELS + side / 2.0);
            let is_within =
                |margin: f32| [column, row].iter().all(|at| (-margin..side + margin).contains(at));
            if is_within(0.0) && qr.is_dark[row as usize * qr.side + column as usize] {
                dark
            } else if is_within(6.0) {
                light
            } else {
                room
            }
        };
        (0..SIDE * SIDE).map(pixel).collect()
    }

    #[test]
    fn a_code_is_read_at_any_angle_and_in_poor_light() {
        let dim_in_a_bright_room = [30, 70, 230];
        let glaring_in_a_dark_room = [170, 255, 15];
        for light in [[40, 220, 120], dim_in_a_bright_room, glaring_in_a_dark_room] {
            for angle in [0.0, 0.4, 2.0] {
                assert_eq!(read_qr_codes(&photograph(angle, light), SIDE), [LINK], "{light:?}");
            }
        }
    }

    #[test]
    fn a_picture_with_no_whole_code_gives_nothing() {
        let whole = photograph(0.0, [40, 220, 120]);
        for (grey, width) in [(&whole[..SIDE * SIDE / 2 + 7], SIDE), (&[], 0), (&[], 9), (&[0], 1)]
        {
            assert!(read_qr_codes(grey, width).is_empty());
        }
    }
}
