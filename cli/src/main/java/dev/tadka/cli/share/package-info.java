/** Opening the form, and nothing else, to the home network. */
package dev.tadka.cli.share;
