/** Finding by experiment the storage speed at which some work slows down. */
package dev.tadka.telemetry.flip;
