/* The controls for one owner's search settings. It shows only those that have an effect. */
#pragma once

#include "app/teach/settings-owner.h"

#define PBD_TYPE_SETTINGS_FORM (pbd_settings_form_get_type())
G_DECLARE_FINAL_TYPE(PbdSettingsForm, pbd_settings_form, PBD, SETTINGS_FORM, GtkBox)

/* Call pbd_refresh_queue() when the owner's settings change. */
void pbd_settings_form_connect(PbdSettingsForm *self, const PbdSettingsOwner *owner, gpointer data);

/* The button that shows more than the algorithm. */
GtkToggleButton *pbd_settings_form_get_more(PbdSettingsForm *self);

/* Puts a widget at the end of the algorithm's row. */
void pbd_settings_form_add_button(PbdSettingsForm *self, GtkWidget *button);
