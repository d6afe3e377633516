#![no_std]

extern crate particlefire;
