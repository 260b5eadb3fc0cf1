site_name: Judgecall
