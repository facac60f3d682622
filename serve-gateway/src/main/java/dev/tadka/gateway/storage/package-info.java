/** Small values that are kept in the database and read on every request. */
package dev.tadka.gateway.storage;
