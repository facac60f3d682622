/** Engines on this machine: their model files, their keys and presets, and the commands that start them. */
package dev.tadka.inference.local;
