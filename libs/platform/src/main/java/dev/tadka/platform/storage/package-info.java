/** How things are written so that they can be read again: after a crash, and by a later release. */
package dev.tadka.platform.storage;
