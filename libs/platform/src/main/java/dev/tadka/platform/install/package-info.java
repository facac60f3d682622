/** Where this install keeps its things, and the settings that all services share. */
package dev.tadka.platform.install;
