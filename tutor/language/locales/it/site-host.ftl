site-fault = Qualcosa è andato storto nel tutor, quindi la pagina è stata riaperta. I tuoi progressi sono salvi.
site-search-failed = Il tutor non è riuscito a finire il calcolo. Riprova.
