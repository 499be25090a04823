//! Random Lab, the test frame and the test of a die.

mod dice;
mod dice_files;
mod draws;
mod test_frame;
