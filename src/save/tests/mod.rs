//! The save against a store in memory, where a test can see every file and set a quota.

mod apart;
mod damage;
mod kept_copies;
mod kills;
mod notes;
mod room;
mod shared_store;
