/** The models that the gateway knows, and which of them serves. */
package dev.tadka.cli.models;
