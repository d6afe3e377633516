extern crate particlefire;
