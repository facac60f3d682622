/** Lets the operator reach every service through the console's one port. */
package dev.tadka.console.relay;
