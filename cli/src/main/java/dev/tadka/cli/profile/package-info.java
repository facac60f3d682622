/** The verdict for any command, with no service running. */
package dev.tadka.cli.profile;
