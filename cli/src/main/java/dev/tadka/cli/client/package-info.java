/** The REST client: the command line uses no route that a script could not. */
package dev.tadka.cli.client;
