/** A base model's files on this machine, and the commands that start an engine on them. */
package dev.tadka.engines.local;
