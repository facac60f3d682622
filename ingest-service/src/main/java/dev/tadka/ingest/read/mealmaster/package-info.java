/** MealMaster's text export, which holds many recipes in fixed columns. */
package dev.tadka.ingest.read.mealmaster;
