/** What the household keeps: its standing rules, its history and favourites, and its verdicts. */
package dev.tadka.gateway.shelf;
