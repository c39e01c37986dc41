-- Only a board service of 0.1.0 read these. Later ones use `service_pulses` and `service_outages`.
DROP VIEW pulses, outages;
