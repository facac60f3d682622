/** Ids that cannot be mistaken for one another. Each is a plain string in JSON and in a route. */
package dev.tadka.contract.ids;
